"""CSV, TSV, xlsx and ods files."""
