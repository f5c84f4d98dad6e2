"""Whether a table is drawn with emojis and a picture. It does without for a while when Discord refuses them."""

from bot.blocks.faces import PLAIN, Faces
from bot.blocks.reader import Reader, reader_for
from bot.clock import MINUTE, monotonic
from bot.delivery.emojis import Emojis
from bot.language import language_of

#: Refused requests count towards a ban, so what was refused is not tried at every move.
DO_WITHOUT_FOR = 10 * MINUTE


class Appearance:
    def __init__(self, emojis: Emojis, *, pictures: bool) -> None:
        self._emojis, self._wants_pictures = emojis, pictures
        self._no_emojis_until = self._no_pictures_until = 0.0

    @property
    def faces(self) -> Faces:
        return PLAIN if monotonic() < self._no_emojis_until else self._emojis.faces

    @property
    def pictures(self) -> bool:
        return self._wants_pictures and monotonic() >= self._no_pictures_until

    def reader(self, language: str, *, text_mode: bool = False) -> Reader:
        return reader_for(language_of(language), self.faces, text_mode)

    def drop_emojis(self) -> bool:
        """False if there were none to drop."""
        if self.faces is PLAIN:
            return False
        self._no_emojis_until = monotonic() + DO_WITHOUT_FOR
        return True

    def drop_pictures(self) -> None:
        self._no_pictures_until = monotonic() + DO_WITHOUT_FOR
