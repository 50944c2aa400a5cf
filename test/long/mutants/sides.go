package main

var sidesMutants = []mutant{}
