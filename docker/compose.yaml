# One server behind HTTPS: MANCALA_DOMAIN=games.example.org docker compose up -d
name: mancala

services:
  mancala:
    build: { context: .., dockerfile: docker/Dockerfile }
    image: mancala
    pull_policy: build
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    environment:
      MANCALA_PUBLIC_URL: https://${MANCALA_DOMAIN:?Set MANCALA_DOMAIN to your domain name}
      MANCALA_TRUSTED_PROXY: 172.30.77.128/25
    volumes: [games:/data]

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    networks: [border, default]
    environment:
      MANCALA_DOMAIN: ${MANCALA_DOMAIN}
      MANCALA_UPSTREAM: mancala:8080
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

# Fixed, so that the server knows its proxy's address. The gateway is outside the containers' range.
networks:
  default:
    ipam:
      config: [{ subnet: 172.30.77.0/24, ip_range: 172.30.77.128/25, gateway: 172.30.77.1 }]
  # Without IPv6 here, Docker passes on every IPv6 visitor from its own address. Ports are published on the
  # network whose name sorts first.
  border:
    enable_ipv6: true
    ipam:
      config: [{ subnet: "fd6d:616e:6361:77::/64" }]

volumes:
  games:
  certificates:
