# docker compose up --detach --build, with DISCORD_TOKEN in .env or the environment.
services:
  bot:
    build: .
    image: shadowwar-bot
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      SHADOWWAR_SHARDS: ${SHADOWWAR_SHARDS:-1}
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
    logging:
      driver: local # which rotates its files

volumes:
  data:
