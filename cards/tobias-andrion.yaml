{name: Tobias Andrion, type: Legendary Creature - Human Advisor, cost: '{3}{W}{U}', pt: 4/4}
