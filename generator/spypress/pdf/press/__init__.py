"""Lay single cards and pages out on sheets, and make files for print shops."""
