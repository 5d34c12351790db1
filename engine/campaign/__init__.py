"""What carries from one mission of a campaign to the next."""
