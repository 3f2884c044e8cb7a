"""Games on the core alone, with no board and no screen."""
