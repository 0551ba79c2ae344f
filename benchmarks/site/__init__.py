"""Start-up, size and response of the built site. docs/performance.md explains each measure."""
