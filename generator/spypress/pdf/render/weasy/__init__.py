"""The only code that imports WeasyPrint or touches its private parts."""
