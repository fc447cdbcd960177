# Three servers on PostgreSQL, behind HAProxy and HTTPS:
# MANCALA_DOMAIN=games.example.org POSTGRES_PASSWORD=... docker compose -f compose.cluster.yaml up -d
name: mancala-cluster

x-server: &server
  build: { context: .., dockerfile: docker/Dockerfile }
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  depends_on:
    postgres: { condition: service_healthy }
  environment:
    MANCALA_DATABASE: postgres://mancala@postgres/mancala
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    MANCALA_PUBLIC_URL: https://${MANCALA_DOMAIN:?Set MANCALA_DOMAIN to your domain name}
    MANCALA_TRUSTED_PROXY: 172.30.78.128/25

services:
  mancala-1: *server
  mancala-2: *server
  mancala-3: *server

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: mancala
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, mancala]
      interval: 2s
      retries: 30
    volumes: [games:/var/lib/postgresql/data]

  haproxy:
    image: haproxy:lts
    restart: unless-stopped
    environment:
      BALANCER_ADDRESS: ":8080"
      MANCALA_SERVER_1: mancala-1:8080
      MANCALA_SERVER_2: mancala-2:8080
      MANCALA_SERVER_3: mancala-3:8080
    volumes: [./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro]

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    networks: [border, default]
    environment:
      MANCALA_DOMAIN: ${MANCALA_DOMAIN}
      MANCALA_UPSTREAM: haproxy:8080
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

# Fixed, so that the servers know their proxies' addresses. The gateway is outside the containers' range.
networks:
  default:
    ipam:
      config: [{ subnet: 172.30.78.0/24, ip_range: 172.30.78.128/25, gateway: 172.30.78.1 }]
  # Without IPv6 here, Docker passes on every IPv6 visitor from its own address. Ports are published on the
  # network whose name sorts first.
  border:
    enable_ipv6: true
    ipam:
      config: [{ subnet: "fd6d:616e:6361:78::/64" }]

volumes:
  games:
  certificates:
