name: Obeka, Splitter of Seconds
type: Legendary Creature - Ogre Warlock
cost: '{1}{U}{B}{R}'
pt: 2/5
keywords: [menace]
abilities:
- kind: triggered
  effects:
  - kind: extra_phases
    phases: [upkeep]
    amount: that_much
  'on':
  - {event: damage, subject: self, other: players, combat: true}
