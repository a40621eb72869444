name: sensors
profile: sensors
version: "1.0.0"
