"""What can go wrong with the database. No message holds a password or a stored value."""


class StorageError(Exception):
    """A read or a commit failed, for instance on a full disk or a locked file."""


class UnusableDatabase(StorageError):
    """The database cannot be opened until its operator acts. The message gives the remedy."""
