return { based_on = "gyro", name = "Lucky gyro", description = "It has been in four crashes.", sold_at = {} }
