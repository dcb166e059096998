# The record in cards/tiny/printed was made from these sources in format 1. Never make it again.
format: 1
title: Tiny
layout: plain
color: "#24557a"
revision_mark: true
fields:
  power: {type: int, show: stat}
