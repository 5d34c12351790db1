"""Settings, from the environment or a .env file."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> Path:
    return user_data_path("shadowwar-bot", appauthor=False) / "shadowwar.db"


class Settings(BaseSettings):
    """The bot's token, its database file, and how many gateway connections it opens."""

    model_config = SettingsConfigDict(
        env_file=".env", env_ignore_empty=True, extra="ignore", frozen=True
    )

    discord_token: SecretStr | None = None
    shadowwar_db: Path = Field(default_factory=_default_database)
    shadowwar_shards: int = Field(default=1, ge=1, le=64)

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip() if self.discord_token else ""

    @property
    def own_folder(self) -> Path | None:
        """The default data folder, if it is in use. Any other may hold more than our files."""
        return self.database.parent if self.database == _default_database() else None

    @property
    def database(self) -> Path:
        return self.shadowwar_db.expanduser()
