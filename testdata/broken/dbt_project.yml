name: broken
profile: broken
version: "1.0.0"
