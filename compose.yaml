name: cardnight

services:
  cardnight:
    build: .
    env_file: .env
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    volumes: ["data:/data"]
    logging:
      driver: local

volumes:
  data:
