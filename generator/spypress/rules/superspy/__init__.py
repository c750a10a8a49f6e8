"""The rules of Spy. SUPER Spy."""
