{name: Horned Turtle, type: Creature - Turtle, cost: '{2}{U}', pt: 1/4}
