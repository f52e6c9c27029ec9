from tosa_api.ir.records import Block
from tosa_api.serial.read_regions import GraphReader
from tosa_api.serial.tables import Document

def read_block(graph: GraphReader, region: str, stored: Document, is_main: bool) -> Block: ...
