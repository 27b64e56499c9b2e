{name: Telepathy, type: Enchantment, cost: '{U}'}
