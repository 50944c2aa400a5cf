package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/lambda"

	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

type grantCommand struct {
	Subject     string `arg:"" help:"The sub claim of their token."`
	Function    string `placeholder:"NAME" help:"Invoke this function with your AWS credentials and region: the stack's AdminFunction, such as dibs-prod-adminroles."`
	DatabaseURL string `placeholder:"URL" help:"Write to this database."`
}

func (c *grantCommand) Validate() error {
	if (c.Function == "") == (c.DatabaseURL == "") {
		return errors.New("give either --function, for a stack on AWS, or --database-url")
	}
	return nil
}

func (c *grantCommand) Run(ctx context.Context) error {
	grant := c.write
	if c.Function != "" {
		grant = c.invoke
	}
	admin, err := grant(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("%s is an enabled admin (account %s).\n", *admin.Subject, admin.ID)
	return nil
}

func (c *grantCommand) write(ctx context.Context) (account.Account, error) {
	conn, err := db.New(c.DatabaseURL)
	if err != nil {
		return account.Account{}, err
	}
	defer conn.Close(ctx)
	return adminroles.Grant(ctx, conn, c.Subject)
}

func (c *grantCommand) invoke(ctx context.Context) (admin account.Account, err error) {
	cloud, err := config.LoadDefaultConfig(ctx)
	if err != nil {
		return admin, err
	}
	if cloud.Region == "" {
		return admin, errors.New("no AWS region: set AWS_REGION, or AWS_PROFILE to a profile that has one")
	}
	request, err := json.Marshal(adminroles.GrantRequest{Subject: c.Subject})
	if err != nil {
		return admin, err
	}
	answer, err := lambda.NewFromConfig(cloud).Invoke(ctx, &lambda.InvokeInput{FunctionName: &c.Function, Payload: request})
	if err != nil {
		return admin, err
	}
	// Lambda answers 200 for a function that failed. One that takes no grant at all was the wrong one to name.
	if answer.FunctionError != nil && !bytes.Contains(answer.Payload, []byte(fn.ErrNoHandler.Error())) {
		return admin, fmt.Errorf("%s failed: %s", c.Function, answer.Payload)
	}
	if json.Unmarshal(answer.Payload, &admin) != nil || admin.Subject == nil {
		return admin, fmt.Errorf("%s granted nothing: --function must be the stack's AdminFunction", c.Function)
	}
	return admin, nil
}
