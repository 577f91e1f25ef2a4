# POSTGRES_PASSWORD=… MEANDER_ADMIN_KEY=… docker compose --file deploy/compose.yaml up --build
# The password goes into a URL, so use letters and digits: `openssl rand -hex 24` gives one.
name: meander

services:
  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: meander
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - data:/var/lib/postgresql
    shm_size: 256mb
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=meander]
      interval: 2s
      retries: 60
    restart: unless-stopped

  meander:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgresql://meander:${POSTGRES_PASSWORD:?}@postgres/meander
      MEANDER_ADMIN_KEY: ${MEANDER_ADMIN_KEY:?}
    ports:
      - 127.0.0.1:4000:4000
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 75s
    restart: unless-stopped

volumes:
  data:
