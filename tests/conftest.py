import os

# On each error Arm's model would otherwise attach a debugger to itself.
os.environ["TOSA_MODEL_NO_BACKTRACE"] = "1"
