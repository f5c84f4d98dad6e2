"""Settings, from the environment or `.env`."""

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


def default_database_url() -> str:
    return f"sqlite:///{(user_data_path('cardnight', appauthor=False) / 'cardnight.db').as_posix()}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CARDNIGHT_", validate_by_name=True, frozen=True)

    discord_token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    database_url: str = Field(default_factory=default_database_url, repr=False)
    #: Seconds before a robot's move. It scales every other pause in play.
    robot_delay: float = Field(1.0, ge=0, le=30)
    #: Seconds that an expert robot may search.
    robot_think: float = Field(0.5, gt=0, le=10)
    #: The least seconds between edits of one table.
    table_interval: float = Field(1.0, ge=0, le=60)
    #: The most lobbies and games that this process holds at once.
    max_tables: int = Field(10_000, ge=1)
    #: The most clicks and commands that one person may make in ten seconds; 0 is no limit.
    max_clicks: int = Field(40, ge=0)
    #: The most tables that one person may open in ten minutes; 0 is no limit.
    max_starts: int = Field(20, ge=0)
