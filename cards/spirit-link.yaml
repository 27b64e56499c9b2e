name: Spirit Link
type: Enchantment - Aura
cost: '{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: triggered
  effects:
  - {kind: gain_life, amount: that_much}
  'on':
  - {event: damage, subject: host, per: subject}
