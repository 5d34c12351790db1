"""The rules that the Soldier Turn and the Hostile Turn share."""
