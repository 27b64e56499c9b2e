name: Spider-Man, Web-Slinger
type: Legendary Creature - Spider Human Hero
cost: '{2}{W}'
pt: 3/3
abilities:
- kind: keyword
  name: web-slinging
  cost: {mana: '{W}'}
