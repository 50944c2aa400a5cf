package main

var inputMutants = []mutant{}
