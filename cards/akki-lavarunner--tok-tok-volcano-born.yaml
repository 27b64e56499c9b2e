name: Akki Lavarunner // Tok-Tok, Volcano Born
faces:
- name: Akki Lavarunner
  type: Creature - Goblin Warrior
  cost: '{3}{R}'
  pt: 1/1
  keywords: [haste]
  abilities:
  - kind: triggered
    effects:
    - {kind: flip}
    'on':
    - {event: damage, subject: self, other: opponents}
- name: Tok-Tok, Volcano Born
  type: Legendary Creature - Goblin Shaman
  cost: '{3}{R}'
  pt: 2/2
  keywords: [protection from red]
  abilities:
  - kind: replace
    'on':
      event: damage
      subject:
        kind: filter
        all: [red]
      other: players
    amount:
      kind: sum
      of: [that_much, 1]
layout: flip
