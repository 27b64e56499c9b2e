name: Lieutenants of the Guard
type: Creature - Human Soldier
cost: '{4}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: vote
    words: [strength, numbers]
  - kind: put_counters
    counter: +1/+1
    amount:
      kind: tally
      'on': {event: votes, counter: strength}
      span: this_way
  - kind: create_token
    face:
      name: Soldier
      type: Creature - Soldier
      pt: 1/1
      colors: [white]
    amount:
      kind: tally
      'on': {event: votes, counter: numbers}
      span: this_way
  'on':
  - {event: moves, subject: self, destination: battlefield}
