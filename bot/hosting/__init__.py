"""Running the bot as a service: start-up, signals, logs, monitoring and checks."""
