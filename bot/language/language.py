"""Messages, plurals, lists, numbers and dates in one language."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from gettext import NullTranslations
from typing import Literal

from babel import Locale, localedata
from babel.dates import format_date, format_skeleton, format_time, format_timedelta
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.units import format_unit

_UNITS = ((86_400, "duration-day"), (3600, "duration-hour"), (60, "duration-minute"), (1, "duration-second"))
_UNUSED_TABLES = ("currency_", "compact_", "compound_unit", "unit_display_names", "time_zones", "meta_zones")


def translatable(message: str) -> str:
    """Mark a message for the catalogues where it is defined. Pass it to `say` where it is shown."""
    return message


@cache
def own_name(code: str) -> str:
    """What a language calls itself. Its catalogue is not read."""
    name = Locale.parse(code).get_display_name() or code
    return name[0].upper() + name[1:]


def _slim_locale(name: str) -> Locale:
    """Babel keeps a megabyte a language, most of it the names of currencies, time zones and units."""
    locale = Locale.parse(name)
    for loaded in map(localedata.load, {str(locale), locale.language, "en_001"}):
        for table in [table for table in loaded if table.startswith(_UNUSED_TABLES)]:
            loaded[table] = {}
        loaded["unit_patterns"] = {unit: forms for unit, forms in loaded["unit_patterns"].items() if "duration" in unit}
    return locale


class Language:
    """Messages are extracted from calls of `say`, `plural`, `in_context` and `translatable`, by those names."""

    def __init__(self, code: str, translations: NullTranslations, locale: str | None = None) -> None:
        self.code = code
        self._translations, self._locale = translations, _slim_locale(locale or code)
        #: A message in this language, with its fields unfilled.
        self.wording = cache(translations.gettext)
        self._plural_wording = lru_cache(maxsize=256)(translations.ngettext)
        self._separator = self.in_context("between the items of a list", ", ")

    def say(self, message: str, /, **fields: object) -> str:
        return self.wording(message).format_map(fields)

    def plural(self, one: str, many: str, n: int, /, **fields: object) -> str:
        """The number fills the field `{n}`."""
        shown = n if 0 <= n < 1000 else self.number(n)
        return self._plural_wording(one, many, abs(n)).format(n=shown, **fields)

    def in_context(self, context: str, message: str, /, **fields: object) -> str:
        """For a word with several meanings, such as Hearts the game and hearts the suit."""
        return self._translations.pgettext(context, message).format_map(fields)

    def joined(self, items: Iterable[str]) -> str:
        """With commas, and no "and"."""
        return self._separator.join(items)

    def listed(self, items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
        return items[0] if len(items) == 1 else format_list(items, style, self._locale)

    def number(self, value: float) -> str:
        return format_decimal(value, locale=self._locale).replace("-", "−")

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self._locale)

    def duration(self, seconds: int) -> str:
        """Exactly, in the largest unit that divides it."""
        size, unit = next(each for each in _UNITS if seconds % each[0] == 0)
        return format_unit(seconds // size, unit, locale=self._locale)

    def rough_duration(self, seconds: float) -> str:
        return format_timedelta(round(seconds), threshold=1.5, locale=self._locale)

    def weeks(self, count: int) -> str:
        return format_unit(count, "duration-week", locale=self._locale)

    def ago(self, seconds: float) -> str:
        return format_timedelta(-max(1, round(seconds)), threshold=1, add_direction=True, locale=self._locale)

    def date(self, moment: float) -> str:
        return format_date(datetime.fromtimestamp(moment, UTC), locale=self._locale)

    def day_and_time(self, moment: datetime) -> str:
        """Like "Fri 8 Jan 20:00", in the moment's own time zone."""
        day = format_skeleton("MMMEd", moment, locale=self._locale)
        return f"{day} {format_time(moment, 'short', locale=self._locale)}"

    def quarter(self, year: int, quarter: int) -> str:
        return format_skeleton("yQQQ", datetime(year, 3 * quarter, 1), locale=self._locale)


# British lists have no comma before "and".
ENGLISH = Language("en", NullTranslations(), "en_GB")
