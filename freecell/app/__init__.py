"""The controllers. They reach the world only through `ports`, so they run under plain pytest."""
