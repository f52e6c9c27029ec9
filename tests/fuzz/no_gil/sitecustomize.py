"""Shows the thread sanitizer the locks of a free-threaded Python, which is not instrumented."""

import ctypes
import gc
import queue
import threading

_process = ctypes.CDLL(None)
_acquired, _releasing = _process["__tsan_acquire"], _process["__tsan_release"]


class Lock:
    def __init__(self, new=threading.Lock):
        self._lock = new()
        self.locked, self._at_fork_reinit = self._lock.locked, self._lock._at_fork_reinit

    def acquire(self, blocking=True, timeout=-1):
        if is_held := self._lock.acquire(blocking, timeout):
            _acquired(ctypes.py_object(self))
        return is_held

    def release(self, *_):
        _releasing(ctypes.py_object(self))
        self._lock.release()

    __enter__, __exit__ = acquire, release


# The standard library's pure Python forms of these are built on that lock.
threading.Lock = threading._allocate_lock = Lock
threading.RLock, queue.SimpleQueue = threading._PyRLock, queue._PySimpleQueue

gc.set_threshold(0)  # a collection stops the other threads, which the sanitizer cannot see
