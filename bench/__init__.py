"""Benchmarks. Run them with `make bench`, on a quiet Linux or macOS machine."""
