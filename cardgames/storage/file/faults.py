"""The ways in which a file or a disk can fail, and how to tell them apart."""

import errno
import sqlite3
from enum import Enum


class FileFault(Enum):
    FOREIGN = "not a Cardgames file"
    DAMAGED = "damaged"
    TOO_NEW = "from a newer version of Cardgames"
    TOO_LARGE = "too large to be a Cardgames backup"


class BadFile(Exception):
    """A file that could be read, but cannot be used as a store."""

    def __init__(self, fault: FileFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


FAILURES = (BadFile, sqlite3.Error, OSError, UnicodeDecodeError)
"""Everything that reading or writing a store may raise."""


def error_code(error: BaseException) -> int:
    """SQLite's primary result code, which is the low byte of its extended one. It is 0 for any other error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    """Whether the file is broken, as against a passing trouble such as a full disk or a lock."""
    if isinstance(error, BadFile):
        return error.fault is not FileFault.TOO_NEW
    is_undecodable = isinstance(error, UnicodeDecodeError) or "Could not decode" in str(error)
    return is_undecodable or error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_out_of_room(error: BaseException) -> bool:
    """Whether a write was refused. That says nothing about the file that was being read."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EFBIG)
    return getattr(error, "sqlite_errorcode", 0) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)


def cause(error: BaseException) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
