"""The loop: check an action, apply it, and run what follows until someone must decide."""
