packages:
  - packages/*
  - apps/*
  - tools/*

allowBuilds:
  esbuild: false
  msgpackr-extract: false
