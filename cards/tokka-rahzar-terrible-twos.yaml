name: Tokka & Rahzar, Terrible Twos
type: Legendary Creature - Turtle Wolf Mutant
cost: '{B/R}{B/R}'
pt: 3/2
keywords: [menace]
abilities:
- {kind: rule, rule: cant_be_countered, zone: stack}
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 3, to: event_player}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      zone: stack
  condition:
    kind: compare
    left: {kind: mana_spent, of: subject}
    relation: <
    right: {kind: stat, stat: mana_value, of: subject}
