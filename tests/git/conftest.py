from tests.support.clones import table

__all__ = ["table"]
