"""Settings, from the environment or a .env file."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> Path:
    return user_data_path("shadowwar-bot", appauthor=False) / "shadowwar.db"


class Settings(BaseSettings):
    """DISCORD_TOKEN is the bot's token, and SHADOWWAR_DB names the database file."""

    model_config = SettingsConfigDict(
        env_file=".env", env_ignore_empty=True, extra="ignore", frozen=True
    )

    discord_token: SecretStr | None = None
    shadowwar_db: Path = Field(default_factory=_default_database)
