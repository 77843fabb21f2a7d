"""An auditor that follows docs/formats.md and imports nothing of pbem's."""
