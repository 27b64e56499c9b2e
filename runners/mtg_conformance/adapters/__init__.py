"""Adapters: each translates between one engine and the protocol."""
