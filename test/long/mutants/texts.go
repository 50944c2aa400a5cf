package main

var textsMutants = []mutant{}
