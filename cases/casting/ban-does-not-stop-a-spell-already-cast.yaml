id: ban-does-not-stop-a-spell-already-cast
title: Silence in response does not stop the spell it responds to
why: A ban on casting matters only while a spell is being cast. It stops the next one.
rules: [601.5]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  bob: {battlefield: [Plains], hand: [Silence]}
script:
  - cast: Shock
    targets: [bob]
  - cast: Silence
  - resolve: all
  - cast: Lightning Bolt
    targets: [bob]
    illegal: true
expect:
  players: {bob: {life: 18}}
