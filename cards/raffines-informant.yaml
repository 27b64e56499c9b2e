name: Raffine's Informant
type: Creature - Human Wizard
cost: '{1}{W}'
pt: 2/1
abilities:
- kind: triggered
  effects:
  - {kind: connive}
  'on':
  - {event: moves, subject: self, destination: battlefield}
