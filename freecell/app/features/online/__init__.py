"""Online settings: the player's name, publishing, friends and the relays."""
