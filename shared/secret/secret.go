// Package secret reads from Secrets Manager. It stands apart so that only the functions that read a
// secret link the client.
package secret

import (
	"context"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"

	"github.com/dibs-dispatch/dibs/shared/fn"
)

// Read returns the secret that one of the function's needs names.
func Read(ctx context.Context, env *fn.Env, need fn.Need) (string, error) {
	answer, err := secretsmanager.NewFromConfig(env.AWS).GetSecretValue(ctx, &secretsmanager.GetSecretValueInput{SecretId: new(env.Settings[need])})
	if err != nil {
		return "", fmt.Errorf("read the secret in %s: %w", need.Setting, err)
	}
	return aws.ToString(answer.SecretString), nil
}
