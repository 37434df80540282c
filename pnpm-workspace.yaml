packages:
  - packages/*
  - apps/*
  - tools/*

allowBuilds:
  esbuild: false
