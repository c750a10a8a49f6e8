"""The endings of the files that are read."""

DATA_ENDINGS = (".yaml", ".yml", ".json")
CSV_ENDINGS = (".csv", ".tsv")
TABLE_ENDINGS = (*CSV_ENDINGS, ".xlsx", ".ods", ".xls")
# Files whose values stand under headings or in fields, and not in a tree.
FLAT_ENDINGS = (*TABLE_ENDINGS, ".pdf")
