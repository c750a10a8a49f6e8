"""Spy. SUPER Spy."""
